AWSTemplateFormatVersion: '2010-09-09'
Description: The function, table and alarms behind the Liar's Dice Alexa skill

# `ask deploy` supplies all but the last two, which ask-resources.json may set.
Parameters:
  SkillId:
    Type: String
    AllowedPattern: amzn1\.ask\.skill\..+
  LambdaRuntime:
    Type: String
    Default: nodejs24.x
  LambdaHandler:
    Type: String
    Default: index.handler
  CodeBucket:
    Type: String
  CodeKey:
    Type: String
  CodeVersion:
    Type: String
  AlarmEmail:
    Type: String
    Default: ''
    Description: Where to send alarms. With none, they show only in CloudWatch.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [7, 14, 30, 60, 90, 180, 365]

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, '']]

Resources:
  Games:
    Type: AWS::DynamoDB::Table
    # Saved games outlive the stack, though not the empty table of a first deployment that failed.
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - AttributeName: id
          AttributeType: S
      KeySchema:
        - AttributeName: id
          KeyType: HASH
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      # Only clubs, invitations and counts of wrong codes have it. A person's record never expires.
      TimeToLiveSpecification:
        AttributeName: expires
        Enabled: true

  Logs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: '2012-10-17'
        Statement:
          - Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
            Action: sts:AssumeRole
      Policies:
        - PolicyName: play
          PolicyDocument:
            Version: '2012-10-17'
            Statement:
              - Effect: Allow
                Action:
                  [dynamodb:GetItem, dynamodb:PutItem, dynamodb:UpdateItem, dynamodb:DeleteItem]
                Resource: !GetAtt Games.Arn
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn

  Skill:
    Type: AWS::Lambda::Function
    Properties:
      # Lambda makes no version of a function that is unchanged, and this changes with every upload.
      Description: !Ref CodeVersion
      Runtime: !Ref LambdaRuntime
      Handler: !Ref LambdaHandler
      Code:
        S3Bucket: !Ref CodeBucket
        S3Key: !Ref CodeKey
        S3ObjectVersion: !Ref CodeVersion
      Role: !GetAtt Role.Arn
      # Far more than the skill holds, because Lambda shares out processor time by memory.
      MemorySize: 1024
      # Alexa has given up by then.
      Timeout: 8
      LoggingConfig:
        LogGroup: !Ref Logs
      Environment:
        Variables:
          SKILL_ID: !Ref SkillId
          TABLE_NAME: !Ref Games

  # Each deployment replaces the version and its trigger, and leaves the last pair standing, so that
  # a published skill keeps the code that its models were built with.
  Version:
    Type: AWS::Lambda::Version
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      FunctionName: !Ref Skill
      Description: !Ref CodeVersion

  VersionTrigger:
    Type: AWS::Lambda::Permission
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Version
      Principal: alexa-appkit.amazon.com
      EventSourceToken: !Ref SkillId

  # Without this, a skill that was published with no version in its endpoint would be cut off.
  Trigger:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !GetAtt Skill.Arn
      Principal: alexa-appkit.amazon.com
      EventSourceToken: !Ref SkillId

  # Storage trouble is answered in speech, so Lambda counts no error: only the log shows it.
  TroubleCount:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: '{ $.outcome = "trouble" }'
      MetricTransformations:
        - MetricNamespace: !Ref AWS::StackName
          MetricName: Trouble
          MetricValue: '1'

  FallbackCount:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: '{ $.outcome = "fallback" }'
      MetricTransformations:
        - MetricNamespace: !Ref AWS::StackName
          MetricName: Fallbacks
          MetricValue: '1'

  RefusalCount:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: '{ $.outcome = "refusal" }'
      MetricTransformations:
        - MetricNamespace: !Ref AWS::StackName
          MetricName: Refusals
          MetricValue: '1'

  Alarms:
    Type: AWS::SNS::Topic

  AlarmMail:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref Alarms
      Protocol: email
      Endpoint: !Ref AlarmEmail

  ErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The skill crashed, timed out or refused a request.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions:
        - Name: FunctionName
          Value: !Ref Skill
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  TroubleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A game could not be read or saved, or a reply could not be played.
      Namespace: !Ref AWS::StackName
      MetricName: Trouble
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

Outputs:
  SkillEndpoint:
    Description: This deployment's version of the function, which goes into the manifest
    Value: !Ref Version
  TableName:
    Description: The table of saved games
    Value: !Ref Games
    # A region has one export of a name, so AWS itself refuses a second stack for this skill.
    Export:
      Name: !Join ['-', !Split ['.', !Ref SkillId]]
  LogGroup:
    Description: The log, one JSON line a request
    Value: !Ref Logs
